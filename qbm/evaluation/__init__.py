"""The benchmark, and a scorer that shares no code or cache with the engine that it scores."""

from qbm.evaluation.facts import Texts
from qbm.evaluation.questions import read_questions
from qbm.evaluation.report import BenchmarkReport
from qbm.evaluation.run import run_benchmark

__all__ = ["BenchmarkReport", "Texts", "read_questions", "run_benchmark"]
