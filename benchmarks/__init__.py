"""Speed and memory, each as a ratio measured side by side. docs/performance.md has the results."""
