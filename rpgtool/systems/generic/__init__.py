"""Games with no code: `generic`, whose sheets bring their own rules, and a campaign's own files."""
