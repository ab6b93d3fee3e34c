"""Logs scores to MLflow, wherever its own settings point. No text of a document is sent."""

import logging
import os

from unscathed.parse.results import Comparison
from unscathed_scoring.errors import UnscathedError


def log_runs(comparisons: list[Comparison]) -> None:
    os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
    try:
        import mlflow
    except ImportError:
        logging.getLogger(__name__).warning("Nothing was logged: install unscathed[mlflow].")
        return
    try:
        for each in comparisons:
            name, is_nested = f"{each.doc_id}.{each.producer}", mlflow.active_run() is not None
            with mlflow.start_run(run_name=name, nested=is_nested):
                mlflow.log_params(_parameters(each))
                mlflow.log_metrics(_scores(each))
    except mlflow.MlflowException as error:
        raise UnscathedError(f"MLflow did not take the results: {error}") from error


def _parameters(comparison: Comparison) -> dict[str, object]:
    names = ("doc_id", "producer", "source_sha256", "same_source")
    return {name: getattr(comparison, name) for name in names} | {
        status: " ".join(each.metric for each in comparison.measures if each.status == status)
        for status in ("flagged", "inexpressible")
    }


def _scores(comparison: Comparison) -> dict[str, float]:
    return {"flags": len(comparison.flags)} | {
        f"{each.metric}_approximate" if each.approximate else each.metric: each.score
        for each in comparison.measures
        if each.score is not None
    }
