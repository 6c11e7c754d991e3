import System.Environment (getArgs)

type Board = [Integer]

boards :: Integer -> Integer -> [Board]
boards _ 0 = [[]]
boards n rows = extend n n (boards n (rows - 1))

extend :: Integer -> Integer -> [Board] -> [Board]
extend _ _ [] = []
extend n 0 (_ : others) = extend n n others
extend n column bs@(board : _)
  | safe column 1 board = (column : board) : rest
  | otherwise = rest
  where
    rest = extend n (column - 1) bs

safe :: Integer -> Integer -> Board -> Bool
safe _ _ [] = True
safe column distance (queen : placed) =
  queen /= column
    && queen /= column + distance
    && queen /= column - distance
    && safe column (distance + 1) placed

count :: [a] -> Integer
count [] = 0
count (_ : l) = 1 + count l

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (count (boards n n))
