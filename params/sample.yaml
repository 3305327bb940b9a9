version: 1
data: sample
folds: 3
