from collections import Counter
from itertools import permutations
from random import Random

import networkx as nx
import pytest

from qbm.discovery.communities import modularity
from qbm.discovery.motifs import PATTERNS, Network
from qbm.discovery.prediction import ranking
from qbm.discovery.relations import Relation
from qbm.discovery.shuffles import against_chance, rewired
from qbm.discovery.wordings import worded
from qbm.text.arabic import fold


@pytest.mark.parametrize("directed", [True, False])
def test_a_shuffle_keeps_every_degree_and_moves_most_links(directed):
    pairs = list(nx.gnm_random_graph(30, 90, seed=1, directed=directed).edges)
    shuffled = rewired(pairs, Random(0), directed=directed)

    def degrees(links):
        return Counter((node, directed and end) for link in links for end, node in enumerate(link))

    same = tuple if directed else frozenset
    assert degrees(shuffled) == degrees(pairs)
    assert len({same(link) for link in shuffled if link[0] != link[1]}) == len(pairs)
    assert len(set(map(same, shuffled)) & set(map(same, pairs))) < len(pairs) / 2


def test_chance():
    chance = against_chance(5, [1, 3, 1, 3])
    assert (chance.mean, chance.deviation, chance.z_score, chance.p_value) == (2, 1, 3, 0.2)
    assert against_chance(2, [2, 2]).z_score is None


def test_modularity_agrees_with_networkx():
    graph = nx.karate_club_graph()
    partition = list(map(frozenset, nx.community.louvain_communities(graph, seed=0)))
    weights = {(a, b): weight for a, b, weight in graph.edges(data="weight")}
    assert modularity(partition, weights) == pytest.approx(
        nx.community.modularity(graph, partition)
    )


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_support_is_the_number_of_distinct_instances(pattern):
    random, nodes = Random(3), "abcdefghi"
    stated = {
        Relation(a, sign, b)
        for a, b in permutations(nodes, 2)
        for sign in ("promotes", "prevents", "opposes")
        if random.random() < 0.3 and (sign != "opposes" or a < b)
    }

    def as_stored(r):
        return Relation(r.target, r.sign, r.source) if r.sign == "opposes" and r[0] > r[2] else r

    instances = {frozenset(map(as_stored, pattern.filled(abc))) for abc in permutations(nodes, 3)}
    assert Network(stated).support(pattern) == sum(each <= stated for each in instances) > 0


def test_ranking_rewards_order_and_gives_ties_chance():
    held, rivals = Relation("a", "promotes", "b"), [("a", str(n)) for n in range(19)]
    best = ranking([[held]], [{held: 1}], rivals)
    assert (best.auc, best.hits_at) == (1, {1: 1, 3: 1, 10: 1})
    tied = ranking([[held]], [{}], rivals)
    assert (tied.auc, tied.hits_at) == (0.5, {1: 0.05, 3: 0.15, 10: 0.5})
    third = ranking([[held]], [{held: 1} | {("a", "promotes", n): 2 for n in "01"}], rivals)
    assert (third.auc, third.hits_at) == (round(17 / 19, 3), {1: 0, 3: 1, 10: 1})


def test_a_wording_has_a_direction_and_is_not_negated():
    found = set(worded(fold("فإن الرياء يبطل الصدقة")))
    assert ("BEH_SPI_SHOWING_OFF", "prevents", "BEH_FIN_CHARITY") in found
    assert {relation.source for relation in found} == {"BEH_SPI_SHOWING_OFF"}
    assert not list(worded(fold("والحزن لا ينافي الصبر")))
