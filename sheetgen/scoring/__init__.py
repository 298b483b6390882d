"""Layout -> Rules, and scoring by them: score.py, with scoring.js as its twin for viewers."""
