"""The benchmark, and a scorer that shares no code or cache with the engine that it scores."""

from qbm_api.release.evaluation.facts import Texts
from qbm_api.release.evaluation.questions import read_questions
from qbm_api.release.evaluation.report import BenchmarkReport
from qbm_api.release.evaluation.run import run_benchmark

__all__ = ["BenchmarkReport", "Texts", "read_questions", "run_benchmark"]
