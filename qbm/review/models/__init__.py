"""The layers that send a manuscript's text to a server. None is used unless the user chose it."""

from qbm.language_model import is_configured
from qbm.review.models.reviewer import ModelReviewer
from qbm.review.models.web import WebValidator
from qbm.review.options import Options
from qbm.settings import Settings


def chosen_layers(settings: Settings, options: Options) -> list[ModelReviewer | WebValidator]:
    """Raises, before anything is sent, if one is asked for and is not set up."""
    layers: list[ModelReviewer | WebValidator] = []
    if is_configured(settings) if options.model is None else options.model:
        layers.append(ModelReviewer(settings, options.tier))
    if options.web:
        layers.append(WebValidator(settings))
    return layers
