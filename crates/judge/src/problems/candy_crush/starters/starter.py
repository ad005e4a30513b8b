from typing import List


class Solution:
    def candyCrush(self, board: List[List[int]]) -> List[List[int]]:
        """board[0] is the top row; 0 is an empty cell."""
        # Your turn: mark every line, then remove, then let the candies fall.
        return board
