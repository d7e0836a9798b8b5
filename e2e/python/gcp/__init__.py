"""A fake of Google Cloud, whose paths, methods and fields come from Google's discovery documents."""
