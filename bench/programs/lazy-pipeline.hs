import System.Environment (getArgs)

times :: Integer -> (Integer -> Integer) -> Integer
times 0 _ = 0
times n body = body n + times (n - 1) body

stream :: Integer -> [Integer]
stream i =
  pairwise (+) (each (\x -> x * x `rem` 1009) (from i)) (only (\x -> x `rem` 3 == 1) (from 0))

from :: Integer -> [Integer]
from n = n : from (n + 1)

each :: (a -> b) -> [a] -> [b]
each f s = f (head s) : each f (tail s)

only :: (a -> Bool) -> [a] -> [a]
only p s
  | p (head s) = head s : only p (tail s)
  | otherwise = only p (tail s)

pairwise :: (a -> b -> c) -> [a] -> [b] -> [c]
pairwise f s t = f (head s) (head t) : pairwise f (tail s) (tail t)

total :: Integer -> [Integer] -> Integer -> Integer
total n s acc
  | acc <= -1 || n == 0 = acc
  | otherwise = total (n - 1) (tail s) (acc + head s)

main :: IO ()
main = do
  [rounds, n] <- map read <$> getArgs
  print (times rounds (\i -> total n (stream i) 0))
