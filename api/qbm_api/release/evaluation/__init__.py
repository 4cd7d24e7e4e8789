"""The benchmark, and a scorer that shares no code or cache with the engine that it scores."""

from qbm_api.release.evaluation.facts import CorpusFiles, benchmark_texts
from qbm_api.release.evaluation.questions import read_questions
from qbm_api.release.evaluation.report import BenchmarkReport
from qbm_api.release.evaluation.run import run_benchmark

__all__ = ["BenchmarkReport", "CorpusFiles", "benchmark_texts", "read_questions", "run_benchmark"]
