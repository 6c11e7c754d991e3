import System.Environment (getArgs)

times :: Integer -> (Integer -> Integer) -> Integer
times 0 _ = 0
times n body = body n + times (n - 1) body

from :: Integer -> [Integer]
from n = n : from (n + 1)

sift :: [Integer] -> [Integer]
sift s = head s : sift (strike (head s) (tail s))

strike :: Integer -> [Integer] -> [Integer]
strike p s
  | head s `rem` p == 0 = strike p (tail s)
  | otherwise = head s : strike p (tail s)

nth :: Integer -> [Integer] -> Integer
nth 1 s = head s
nth n s = nth (n - 1) (tail s)

main :: IO ()
main = do
  [rounds, n] <- map read <$> getArgs
  print (times rounds (\_ -> nth n (sift (from 2))))
