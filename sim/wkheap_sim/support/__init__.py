"""What any command needs: output files, sizes, names, the cache and worker processes."""
