"""`python -m training.prospects` is a published name for `python -m training.coach_estimate`."""

from training.coach_estimate import main

if __name__ == "__main__":
    main()
