from hypothesis import settings

settings.register_profile("wkheap", derandomize=True, deadline=None, database=None)
settings.load_profile("wkheap")
