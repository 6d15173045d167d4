"""What any command needs: output files, settings, sizes, names, notices, the cache and worker processes."""
