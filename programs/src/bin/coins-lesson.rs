programs::lesson!(coins::CoinsPuzzle, bits::BitsPuzzle);
