"""`python -m benchmarks`. The method is in docs/performance.md."""
