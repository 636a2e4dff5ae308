/// An area of the LCD, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column beyond the area.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the area.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn middle_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub const fn middle_y(self) -> i32 {
        self.y + self.height / 2
    }

    /// Returns the area with a margin added on every side.
    pub const fn grown(self, margin: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self::new(x - margin, y - margin, width + 2 * margin, height + 2 * margin)
    }

    /// The smallest area that holds both.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Returns the part of the area that lies in `other`, which may be empty.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    #[inline]
    pub fn contains(self, other: Self) -> bool {
        self.joined(other) == self
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}
