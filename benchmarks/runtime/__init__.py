"""The runtime beside CrewAI and agno. See docs/benchmarks/runtime.md."""
