"""Job -> Document. All geometry and all fitting of text happens here."""
