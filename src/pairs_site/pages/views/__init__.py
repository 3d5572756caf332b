"""View models: the geometry and the lists that templates draw from. They call each module as `views.NAME`."""

from importlib import import_module
from pkgutil import iter_modules

VIEW_MODELS = {module.name: import_module(f".{module.name}", __name__) for module in iter_modules(__path__)}
