const CORNERS = {
  plus: "-2,-7 2,-7 2,-2 7,-2 7,2 2,2 2,7 -2,7 -2,2 -7,2 -7,-2 -2,-2",
  minus: "-7,-2 7,-2 7,2 -7,2",
  triangle: "0,-7 6,4 -6,4",
  square: "-4.5,-4.5 4.5,-4.5 4.5,4.5 -4.5,4.5",
  diamond: "0,-7.5 5,0 0,7.5 -5,0",
  bar: "-2,-7 2,-7 2,7 -2,7",
  hourglass: "-5,-5 5,-5 -5,5 5,5",
  chevron: "-7,-1 -4.5,-3.5 0,1 4.5,-3.5 7,-1 0,6",
};

/** A sign for each palette entry, as a polygon inside the unit circle. */
export const MARKS = Object.values(CORNERS).map((corners) =>
  corners.split(" ").map((corner): [number, number] => {
    const [x, y] = corner.split(",");
    return [Number(x) / 10, Number(y) / 10];
  }),
);
