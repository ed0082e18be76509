class BackupFailed(Exception):
    """Says why, in words that are fit for the operator and the log."""
