"""What each type's create and delete do, seen from the requests that they send."""
