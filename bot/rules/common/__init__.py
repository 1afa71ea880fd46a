"""The rules that editions share."""
