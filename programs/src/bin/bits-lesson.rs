programs::lesson!(bits::BitsPuzzle);
