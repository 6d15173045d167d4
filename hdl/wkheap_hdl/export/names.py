"""What the exported modules' names start with, so that different hardware gets different names."""

from dataclasses import replace

from wkheap_vm.config import Config
from wkheap_vm.hardware.parameters import AlbConfig

_NAMED_KEYS = {
    "heap_bytes": "heap",
    "granule_bytes": "granule",
    "bank_bytes": "bank",
    "bank_wake_cycles": "wake",
    "virtual_factor": "virtual",
}


def design_name(config: Config) -> str:
    """Such as `wkheap_wk_512_heap32k`: the codec, the page size and each key that is not at its default."""
    parts = ["wkheap", config.codec.replace("-", "_"), str(config.page_bytes)]
    for key, word in _NAMED_KEYS.items():
        if (value := getattr(config, key)) != getattr(Config, key):
            in_kib = key.endswith("_bytes") and value % 1024 == 0
            parts.append(f"{word}{value // 1024}k" if in_kib else f"{word}{value}")
    for word in ("entries", "ways"):
        if (value := getattr(config.alb_config, word)) != getattr(AlbConfig, word):
            parts.append(f"{word}{value}")
    return "_".join(parts)


def memory_design_name(config: Config) -> str:
    """Adds the memory's own keys. They are not in `design_name`, since they must not rename other cores."""
    plain = replace(
        config, memory="flat", frames_percent=Config.frames_percent, cache_pages=None, buffer_pages=None
    )
    cache, buffer = config.effective_cache_pages, config.effective_buffer_pages
    differs = {
        f"cache{cache}": cache != plain.effective_cache_pages,
        f"buffer{buffer}": buffer != plain.effective_buffer_pages,
        # Any other ALB than this one, or the memory's default, is in `design_name` already.
        f"alb{AlbConfig.entries}": config.memory_alb == AlbConfig(),
        f"least{config.least_cache_percent}": config.least_cache_percent != Config.least_cache_percent,
        config.replacement: config.replacement != Config.replacement,
        "norestart": not config.early_restart,
        "nooverlap": not config.overlap_compression,
        f"repack{config.repack_percent}": config.repack_percent != Config.repack_percent,
    }
    return "_".join([design_name(config), *(word for word, is_named in differs.items() if is_named)])
