"""The values that every other layer shares: data models, problems, designs and styles."""
