programs::lesson!(coins::CoinsPuzzle);
