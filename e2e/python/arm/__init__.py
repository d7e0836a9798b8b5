"""A fake of Azure Resource Manager, which serves every type in the same way."""
