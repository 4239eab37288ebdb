"""Stubs for large modules that TensorFlow and SciPy import eagerly and the app never calls."""

import sys
from types import ModuleType

STUBBED_MODULES = {
    "tensorflow._api.v2.lite": [],
    "tensorflow._api.v2.compat.v1.lite": [],
    "tensorflow._api.v2.compat.v2.lite": [],
    "tensorflow.python.profiler.internal._pywrap_profiler_plugin": [],
    "scipy.optimize._linprog": ["linprog", "linprog_verbose_callback"],
    "scipy.optimize._milp": ["milp"],
}
"""Maps each module name to the attributes that are imported from it."""


def install_stubs() -> None:
    """Register an empty module for each of `STUBBED_MODULES`, which the bundle excludes."""
    for module_name, attribute_names in STUBBED_MODULES.items():
        sys.modules[module_name] = ModuleType(module_name)
        vars(sys.modules[module_name]).update(dict.fromkeys(attribute_names))
