"""What only developers run: the demo generator, the benchmarks and local servers."""
