"""The paper's evaluation, on our stand-ins or on the user's programs."""
