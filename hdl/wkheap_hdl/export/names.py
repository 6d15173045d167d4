"""What the exported modules' names start with, so that different hardware gets different names."""

from dataclasses import replace
from typing import Any

from wkheap_vm.config import Config
from wkheap_vm.hardware.parameters import AlbConfig

_UNSPOKEN: dict[str, Any] = {
    "heap_bytes": 64 << 10,
    "granule_bytes": 8,
    "bank_bytes": 4 << 10,
    "bank_wake_cycles": 100,
    "virtual_factor": 4,
    "entries": 16,
    "ways": 2,
    "frames_percent": 10,
    "least_cache_percent": 25,
    "replacement": "clock",
    "repack_percent": 12,
}
"""What a name means by leaving a key out. It must not follow the defaults: a name keeps its meaning."""

_WORDS = {
    "heap_bytes": "heap",
    "granule_bytes": "granule",
    "bank_bytes": "bank",
    "bank_wake_cycles": "wake",
    "virtual_factor": "virtual",
}


def design_name(config: Config) -> str:
    """Such as `wkheap_wk_512_heap32k`: the codec, the page size and each key that is not understood."""
    parts = ["wkheap", config.codec.replace("-", "_"), str(config.page_bytes)]
    for key, word in _WORDS.items():
        if (value := getattr(config, key)) != _UNSPOKEN[key]:
            in_kib = key.endswith("_bytes") and value % 1024 == 0
            parts.append(f"{word}{value // 1024}k" if in_kib else f"{word}{value}")
    for word in ("entries", "ways"):
        if (value := getattr(config.alb_config, word)) != _UNSPOKEN[word]:
            parts.append(f"{word}{value}")
    return "_".join(parts)


def memory_design_name(config: Config) -> str:
    """Adds the memory's own keys. They are not in `design_name`, since they must not rename other cores."""
    flat = replace(config, memory="flat")  # Which has room for any cache.
    share = replace(flat, frames_percent=_UNSPOKEN["frames_percent"], cache_pages=None, buffer_pages=None)
    least = replace(flat, least_cache_percent=_UNSPOKEN["least_cache_percent"])
    cache, buffer = config.effective_cache_pages, config.effective_buffer_pages
    differs = {
        f"cache{cache}": cache != share.effective_cache_pages,
        f"buffer{buffer}": buffer != share.effective_buffer_pages,
        # Any other ALB than this one, or the memory's single entry, is in `design_name` already.
        f"alb{config.memory_alb.entries}": config.memory_alb
        == AlbConfig(_UNSPOKEN["entries"], _UNSPOKEN["ways"]),
        f"least{config.least_cache_percent}": config.least_cache_pages != least.least_cache_pages,
        config.replacement: config.replacement != _UNSPOKEN["replacement"],
        "norestart": not config.early_restart,
        "nooverlap": not config.overlap_compression,
        f"repack{config.repack_percent}": config.repack_percent != _UNSPOKEN["repack_percent"],
    }
    return "_".join([design_name(config), *(word for word, is_named in differs.items() if is_named)])
