"""A table or a drill in progress: messages in, snapshots out."""
