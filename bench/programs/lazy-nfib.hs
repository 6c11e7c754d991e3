import System.Environment (getArgs)

calls :: Integer -> Integer
calls n
  | n <= 1 = 1
  | otherwise = 1 + (calls (n - 2) + calls (n - 1))

main :: IO ()
main = getArgs >>= print . calls . read . head
