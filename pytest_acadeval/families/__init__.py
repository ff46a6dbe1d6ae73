"""The shipped families. Each package here exports its `Family` subclass as `FAMILY`."""

import pkgutil


def shipped_families() -> dict[str, str]:
    """Import paths by family name. Nothing is imported until a case needs it."""
    return {
        module.name.replace("_", "-"): f"{__name__}.{module.name}:FAMILY"
        for module in pkgutil.iter_modules(__path__)
        if module.ispkg
    }
