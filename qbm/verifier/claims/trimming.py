"""Cuts out of a sentence what only describes, so that the grammar meets a plain clause."""

import re

from qbm.graph.vocabulary import PROMOTING
from qbm.verifier.claims.symbols import ABSOLUTE, Sentence, Symbol

# The rules tell apart more than the grammar does.
# Entities: B is "the believer", S a class that a behaviour is said to be in ("a sin"), U a
# behaviour that no narrowing undoes, E any other behaviour, I "increase", O any other outcome.
# Relations: P is a verb that promotes, K a noun that does ("the key to"), G "the reward of".
_ENTITIES = dict.fromkeys(ABSOLUTE, "U") | {
    "BEH_SOC_TRANSGRESSION": "S",
    "BEH_SPI_WORSHIP": "S",
    "STA_MARID": "S",
    "CSQ_ZIYADA": "I",
}
_DEED = "[EUS]"
_NAME = "[EUSBIO]"
_VERB = "[RPKG]"
_WORDS = "(?:[xgdSim]|(?<=[dS])o|o(?=[gdS]))"  # Not "a victim of the pride that ...".
_NEXT = f"(?=[hNw]{{0,2}}{_VERB})"
_ITEM = f"{_NAME}(?![RPKG=wNh])"
_AND = "(?:,?[&t][p=]{0,2}|,?p=?)"
_FIRST = "(?<![^,:tTAh])"

# Each group is cut. The examples have it in brackets.
_RULES = (
    # [أهل] التقوى يفوزون بالجنة
    "(u)",
    # Thanking [Allah] brings reward.
    f"{_DEED}(g)(?={_VERB}|[&,=hw])",
    # [Allah] saves [those who] believe from the Fire. ينجي [الله] المتقين من النار
    f"(g)w?{_VERB}(W?=?)(?=[EUB][<>m]?O)",
    f"{_VERB}(gW?)(?=[EUB][<>m]?O)",
    # Patience leads [the believer] to Paradise.
    f"{_NAME}[=:hw]?{_VERB}(B)(?=[<>bim]?(?:x&)?{_NAME})",
    # Patience [in times of war and famine] brings reward.
    f"U([i<>][xg][xgoi&]{{0,5}})(?=[=hw]?{_VERB})",
    # [A benefit of] fasting [is that it] builds taqwa.
    f"(G){_NAME}(=?T?p){_NEXT}",
    # Envy [is a destructive emotion that] breeds hatred.
    f"{_DEED}(,?[=:m]{{1,2}}{_WORDS}{{0,8}}[Tr]){_NEXT}",
    # Betrayal [is a sign of hypocrisy, and it] invites punishment.
    f"{_FIRST}{_DEED}(:?p?[=xd][xgdoim>EUSBO]{{0,8}}{_AND}){_NEXT}",
    # Fasting [teaches restraint and] builds taqwa.
    f"{_DEED}(:?p?=?[RPKA][<>]?x[xgdoim>&]{{0,6}}{_AND}){_NEXT}",
    # الحسد [داء خطير] يورث البغضاء
    f"{_DEED}(:?[=m]?[dS]{_WORDS}{{0,3}}[Tr]?){_NEXT}",
    # Arrogance[, a disease of the heart,] leads to ruin.
    f"{_DEED}(,(?:r=|x?[dS]){_WORDS}{{0,8}},){_NEXT}",
    # Islam forbids usury [because it] destroys blessing. Gratitude[: it] brings reward.
    f"(?:^|h){_DEED}([,:]?t?p=?){_NEXT}",
    # Prayer brings [inner calm and] reward[, light] and guidance.
    f"{_VERB}[<>]?((?:x{{1,2}},){{0,2}}x{{1,2}}(?:,?&|,)|x{{1,2}}&x&){_ITEM}",
    f"{_VERB}[<>]?{_NAME}((?:,x){{1,2}}|&x)(?=(?:,?&|,){_ITEM})",
    # Reflection leads to [an increase in] faith, or to [increased] faith.
    "(I[io]?)(?=[EUSO])",
    f"[PK][>i]?(P)(?={_NAME})",
    # Taqwa is [a way to] avert punishment.
    f"{_DEED}=?([PK][>i]?)(?=R[<m]?{_NAME}|R$)",
    # Patience earns [the reward of] Paradise.
    "P(G)(?=O)",
)
_CUTS = tuple(map(re.compile, _RULES))
_UNDOING = re.compile("(?<=E)q$")  # "They find patience useless".
_UNKNOWN = str.maketrans("dgq", "xxx")


def trimmed(sentence: Sentence) -> Sentence:
    """What is cut might have mattered, so the rest can be supported and never refuted."""
    symbols, letters = sentence.symbols, _letters(sentence.symbols)
    for rule in _CUTS:
        if rule.search(letters):
            spans = (span for found in rule.finditer(letters) for span in found.regs[1:])
            cut = {at for span in spans for at in range(*span)}
            symbols = [symbol for at, symbol in enumerate(symbols) if at not in cut]
            letters = _letters(symbols)
    return sentence._replace(
        symbols=symbols,
        letters=_UNDOING.sub("z", "".join(symbol.letter for symbol in symbols)).translate(_UNKNOWN),
        doubtful=sentence.doubtful or len(symbols) < len(sentence.symbols),
    )


def _letters(symbols: list[Symbol]) -> str:
    return "".join([_letter(s) if s.letter in "ER" else s.letter for s in symbols])


def _letter(symbol: Symbol) -> str:
    if symbol.entity_ids:
        first = symbol.entity_ids[0]
        return "B" if symbol.person else _ENTITIES.get(first, "E" if first[:3] == "BEH" else "O")
    relation = symbol.relation
    if not relation or relation.target or relation.gift or relation.edge_type not in PROMOTING:
        return symbol.letter
    if relation.backward:
        return "G" if relation.noun else "R"
    return "K" if relation.noun else "P"
