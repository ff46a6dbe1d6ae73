"""Terminal, Markdown and HTML reports."""
