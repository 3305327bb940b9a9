"""Is this problem solvable, realistic and complete?"""
