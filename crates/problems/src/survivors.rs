//! Which of a column's first cells are still there, as a Fenwick tree.

pub(super) struct Survivors(Vec<u32>);

impl Survivors {
    pub(super) fn all(cells: usize) -> Self {
        Self((0..=cells as u32).map(|node| node & node.wrapping_neg()).collect())
    }

    /// Counts a cell out, with -1, or back in, with 1.
    pub(super) fn add(&mut self, cell: usize, change: i32) {
        let mut node = cell + 1;
        while let Some(count) = self.0.get_mut(node) {
            *count = count.wrapping_add_signed(change);
            node += node & node.wrapping_neg();
        }
    }

    /// The cell that has `under` survivors before it.
    pub(super) fn nth(&self, mut under: u32) -> Option<usize> {
        let mut cell = 0;
        for bit in (0..=self.0.len().ilog2()).rev() {
            if let Some(&count) = self.0.get(cell + (1 << bit)).filter(|&&count| count <= under) {
                cell += 1 << bit;
                under -= count;
            }
        }
        (cell + 1 < self.0.len()).then_some(cell)
    }
}
