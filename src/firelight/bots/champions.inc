R"(
// Written by sim: docs/breeding.md
bot best
genes savesForBoards lastTrap stocksUp eatsFresh eatsCured bearsCold bearsColdForWood lowWood spearsUnder risksGoblinUnder risksDoorUnder roomKept welcomesHer doorSaltAt goblinSaltAt evictsAt axeAt logsAt snowshoesAt grateAt sellsLogsUnder smokedUnder saltFirst ironTrap spearAt logsWeigh saltWeighs nailsWeigh reserve1 reserve2 reserve3 reserve4 reserve5 enough1 enough2 enough3 enough4 enough5 hungryTraps1 hungryTraps2 hungryTraps3 hungryTraps4 hungryTraps5 fedTraps1 fedTraps2 fedTraps3 fedTraps4 fedTraps5 fedTrapLogs1 fedTrapLogs2 fedTrapLogs3 fedTrapLogs4 fedTrapLogs5 larder1 larder2 larder3 larder4 larder5 checksTraps1 checksTraps2 checksTraps3 checksTraps4 checksTraps5 saltKept1 saltKept2 saltKept3 saltKept4 saltKept5 stokesLow1 stokesLow2 stokesLow3 stokesLow4 stokesLow5 stokesHigh1 stokesHigh2 stokesHigh3 stokesHigh4 stokesHigh5 shedAt1 shedAt2 feedsAt1 feedsAt2 feedsAt3 feedsAt4 feedsAt5 duskMeat2 duskMeat3 duskMeat4 duskMeat5 duskLogs2 duskLogs3 duskLogs4 duskLogs5 duskSalt2 duskSalt3 duskSalt4 duskSalt5
genome 0 120 27 119 68.3 63.5 72.2 97 10.1 10.3 5.7 -4.9 1.3 0.44 2.1 2.4 3.3 2.3 4.2 -4.5 -0.1 3.7 9.6 0.5 0.61 12.2 0.33 1.85 2.49 2.9 6.1 1.5 7.1 8.9 52 37 24 24 59 2.95 2.81 2.16 2.27 2.97 2.74 0.62 2.44 2.94 2.38 0.2 7 10.5 9.7 6.3 4.2 5 -2.6 2 0.1 0.7 0.84 0.1 0.23 0.37 1.5 6.1 5.6 5.8 4.9 0.15 0.38 0.28 0.34 0.32 0.13 0.237 0.464 0.295 0.185 30.9 19.6 2.6 1.8 0 -0.8 1.1 10.8 17.9 17.3 1 32 13 7 3 6 8.2 4.3 0.8
genome 1 94 0 162 73.2 68.4 65.9 92.2 11.7 14.1 10 -5.9 0 0.9 3 4.1 4.14 1.3 -0.8 -7.6 1.1 1.2 9.1 1.3 0.52 3.2 0.59 2.18 0.87 0.8 1.4 2.3 2.8 6.2 62 13 104 67 89 2.97 3 1.85 2.65 2.63 2.82 3 3 2.63 2.33 0 3.8 4.7 7 6.9 6.3 9.6 -2.3 -3 -2.7 0.78 0.84 0.46 0.42 0.1 6.5 12.6 7.5 7.9 7.1 0.21 0.48 0.36 0.2 0.1 0.116 0.335 0.551 0.406 0.168 28.5 21.8 1.9 3.1 -2 3.3 0.5 5.9 27.9 12.5 3.5 51 12 0 6 11.9 7.7 8.7 4.5
genome 2 140 0 98 64 77.9 68.8 93.3 14.8 6.2 6.3 -4.77 3 0.9 3.8 7.6 3.26 4 4 -1.4 1.1 1.3 5.7 0.3 0.55 6.6 0.63 1.82 3.06 1.3 4.7 3.6 6.5 5 41 26 59 55 66 2.56 2.88 1.51 1.76 2.68 3 2.85 2.87 3 2.98 1.1 6 8.3 5.9 5.6 11.8 12 -3 -1.4 -0.6 0.69 0.76 0.9 0.83 0.47 2.6 8.7 9.5 7.4 5.3 0.4 0.05 0.37 0.5 0.54 0.171 0.4 0.416 0.105 0.323 32 24.2 3.7 1.9 -1 -1.1 1.1 4.2 9.4 23.3 1.8 7 0 19 4 8.9 9.5 8.9 0.3
genome 3 110 14 94 73 55.7 76.1 95.2 11.2 10.5 8.4 -3.36 4.2 0.9 4.8 8.8 3.14 3.2 3.4 -1.4 2.5 -1.8 7.2 3.5 0.1 21.3 0.15 2 2.6 3.7 4 0 2 3 45 66 10 41 124 2.64 2.92 2.33 1.6 2.06 2.75 2.98 3 2.96 2.59 1.3 8.4 10.8 8 7.8 4 8.4 -1.8 -1.6 4.1 0.9 0.68 0.9 0.79 0.9 7.1 6.9 5.2 14.8 7.3 0.01 0.66 0.48 0.24 0.25 0.451 0.278 0.306 0.275 0.046 29.3 16.3 2.2 3.3 -0.3 -1.2 -0.5 0 21.4 26.5 3 41 20 11 1 10.9 4.5 9.7 1.2
genome 4 144 9 143 80.6 71.2 76 91.8 5.2 10.1 7 -3.54 0 0.9 2 2.4 3 1.1 4.4 -4.3 3.9 3.1 7.7 6.2 0.82 12.6 0.44 2.95 0.62 2.7 8.3 3.3 3.6 9.9 30 87 23 47 91 3 2.45 0.93 2.59 2.6 3 1.1 1.84 2.18 2.77 0 7.5 12.1 5.3 5.9 8.1 6.7 -1.8 5.5 0.4 0.29 0.66 0.87 0.9 0.57 5.9 3 2.2 7.8 4.5 0.3 0.31 0.48 0.57 0.16 0.262 0.234 0.357 0.274 0.142 28 17.7 -0.5 -4.5 2.7 1 -0.2 3.2 26.9 15.3 1.4 34 9 0 6 7.5 8.7 7.1 0.6
genome 5 126 32 88 69.6 62.5 83 97 8 12.1 4 -5.81 1.5 0.85 2 2.5 2.86 3.6 2.6 1.1 -0.1 4.8 10.4 0 0.1 12.9 0.29 1.95 5.14 2.6 7.5 7.2 7.8 8.6 56 47 24 34 46 3 1.86 2.46 2 2.35 2.9 3 3 2.71 3 3.4 1 9.1 4.1 6 9.3 8.2 -1.8 3.2 -1.6 0.67 0.9 0.9 0.9 0.68 1.7 10.8 2 0 3.5 0.02 0.37 0.23 0.35 0.38 0.551 0.269 0.45 0.517 0.149 28 19.2 2.4 3.5 -1 -0.2 0.4 12.5 30 9.9 1.6 20 54 16 3 3.4 5.7 8.9 4.1
genome 6 115 41 128 71.4 66.8 86.1 95.4 14.7 10.3 5.3 -6 1.9 0.22 6.9 6.7 1 2.7 0.9 -2.7 -4.2 -0.3 7.7 1.9 0.1 12.3 0.55 1.53 3.48 0 5.5 6.3 7.2 8.5 56 48 40 30 69 2.06 2.97 1.78 2.23 2.65 3 0.71 2.52 2.86 2.06 2.9 5.8 8.6 8.8 5 1.7 9.6 -1.1 -0.6 0.5 0.83 0.7 0.4 0.84 0.86 0.4 8.8 9.3 14.7 6 0.28 0.19 0.45 0.7 0.13 0.18 0.248 0.529 0.27 0.082 29.6 19.2 0.5 2.9 2 0.2 -0.7 10.2 8.6 11.5 1.4 17 20 11 14 9.3 3.9 8.7 3.9
genome 7 126 14 145 68.7 69.6 70.8 96 7.5 11.3 6.8 -4.25 1.7 0.71 2 2.8 3.31 1.7 4.7 -5.5 0.6 1.6 7.9 1.1 0.46 7.4 0.32 2.01 2.97 3.9 7 0.7 8.3 8.1 49 24 21 34 49 2.67 2.88 2.12 2.92 2.88 2.42 1.04 2.31 2.96 2.26 2.1 7.3 9.6 9.5 6.9 3.4 7.5 -1.9 0.9 0.7 0.75 0.85 0.28 0.35 0.31 1.2 6.6 7.1 6.5 7.2 0.24 0.33 0.23 0.26 0.22 0.071 0.304 0.471 0.271 0.169 29.4 20.5 2.2 1.6 -0.5 -3.3 1.4 10.9 22.7 17.5 2.5 20 10 15 18 7.4 8.3 3.7 1.8
genome 8 98 22 119 75 75.1 73.8 91.1 10.1 8.9 6.7 -4.11 1.6 0.86 3.4 5.3 3.42 4 1.4 -5.8 -4.7 3.5 1.2 3.5 0.82 6.5 0.46 2.55 3.98 4.5 5.8 1.7 4.2 10.8 54 59 35 21 78 2.74 2.68 2.78 2.69 2.3 3 2.57 3 2.99 1.83 0 4.1 10.8 6.5 9.5 5.5 11.2 -3 1.5 -2.1 0.38 0.42 0.9 0.82 0.7 4.4 7.3 6.2 8.5 3.7 0.12 0.32 0.38 0.26 0 0.006 0.26 0.423 0.154 0.253 21.1 17.5 2 -1.4 -0.6 -3.8 0.7 6.4 19.3 13.2 5.7 24 29 18 19 7.7 10 1.6 0
genome 9 117 54 172 77.9 67.5 84.4 94.1 4 17.8 3.7 -4.09 1.6 0.87 3.3 6 4.03 3.7 5.4 -1.9 2.4 1.4 7.8 6 0.62 24.8 0.24 1.64 3.39 4 0 2 5.2 8.5 46 45 55 13 87 2.96 2.88 2.72 3 2.35 2.68 2.69 3 2.73 2.37 4.4 3.1 7.1 0.7 6 4.5 12 -0.4 -2.8 2.4 0.72 0.76 0.86 0.84 0.9 0 6.9 6.9 10.2 4.7 0.43 0.46 0.41 0.42 0.29 0.013 0.47 0.468 0.137 0.187 29.6 25.6 -2.3 -1.9 -2 -4.6 2.4 8.6 25.8 18.3 11.2 12 13 19 29 7.4 8.4 9.3 6.4
genome 10 102 25 109 69.7 62.7 75.5 85.3 4.4 15.3 5.1 -6 3.6 0.9 2 4.8 2.9 0.8 4.3 -8 2 2.6 8 6.2 0.1 8.3 0.41 1.08 3.4 0 3.9 0.6 4.7 11.4 10 42 62 72 49 2.9 2.87 2.44 3 2.76 2.96 1.81 2.9 2.69 2.35 3.5 7.7 7.8 4 9.9 9.2 7.4 3.3 4.8 0.2 0.77 0.9 0.9 0.9 0.75 3.9 5.6 6.9 8.6 5.9 0.94 0.26 0.52 0.28 0.45 0.044 0.36 0.563 0.222 0.038 32 16.7 -0.3 1.9 -2.1 -4.2 1.3 6.4 29.5 21.3 0 2 38 11 25 12.3 14.7 1.3 3.4
genome 11 100 11 113 53.2 86.7 63.1 93.3 6.1 5.6 8.4 -3.32 0 0.9 2.2 4.1 4.97 1.9 0.4 -2 4 7.7 12 1.5 0.9 13.5 0.44 1.96 4.06 1.9 8.5 0.8 8.6 5.5 50 19 69 26 105 2.45 2.06 2.6 2.79 3 2.17 1.29 2.14 2.84 2.83 3.8 7.1 9.7 7.1 3.2 1.5 7 2.6 4.9 -2.4 0.71 0.69 0.27 0.79 0.1 0.6 5.7 7.9 2.2 7.1 0.38 0.47 0.38 0.35 0.46 0.279 0.205 0.524 0.256 0.118 14.5 25.3 1.9 -3.9 -2.4 -7.2 2.1 9.4 19.3 17.4 6.3 34 0 10 9 5 6.8 9.8 1.1
genome 12 147 24 200 71.4 67.4 81.9 94 7.8 12 5.6 -3.64 1 0.9 3 5.2 2.69 -0.6 2.1 -2.9 1.7 2.8 5.6 2.9 0.51 6.6 0.39 1.67 3.45 3.9 7.5 4.7 4.8 3.4 62 41 25 44 68 2.86 2.97 2.41 2.85 2.58 3 3 2.69 2.83 2.74 4.1 3.4 9.1 8.3 7.3 8.3 8.6 -0.7 1.6 0 0.61 0.9 0.9 0.89 0.9 3.4 9.5 9.5 6.7 7.8 0.23 0.45 0.26 0.05 0.16 0.182 0.187 0.367 0.28 0.099 26.8 16.3 1.1 1.1 -2.3 -3.9 2.3 20.4 15.9 22.9 12.4 13 6 16 16 9.5 6.2 5.7 0.6
genome 13 144 3 84 62.2 74.5 75.4 90.8 10.5 16.6 4.7 -3.26 0.4 0.85 4.6 7 3.36 4 3.6 -4.4 1.4 -0.1 7.2 1.5 0.13 8.3 0.43 2.89 2.58 2.9 6 1.9 5.4 8.5 31 74 68 45 27 2.94 2.86 2.49 2.62 2.74 3 0.97 2.05 2.9 3 0 6 12.1 12.3 3.9 6 10.7 1.7 -0.3 -0.6 0.73 0.69 0.7 0.18 0.47 0.7 10 7.6 7.4 7.2 0.06 0.36 0.41 0.17 0.06 0.072 0.464 0.306 0.17 0.23 31.5 26.3 -0.3 3.6 1.4 1.1 1.5 18.3 19.5 21.6 1 7 31 8 3 11.2 7.6 6.4 3.6
genome 14 115 16 124 71.3 67.8 74.4 93.7 11.4 10.2 5.6 -4.31 0.4 0.53 2.6 2.5 3.24 2.4 3.9 -5.2 -0.4 2.4 9.8 0.5 0.59 6.9 0.22 1.8 3.15 2.6 5.4 0.7 6.4 8.6 40 28 16 26 57 2.97 2.88 2.22 2.22 2.96 2.9 0.8 2.01 3 2.32 0.4 7.6 9.6 9.7 7.3 3.8 5.6 -1.5 2.1 0.4 0.24 0.66 0.74 0.42 0.38 2 5.6 5.4 6.7 5.2 0.21 0.34 0.31 0.28 0.2 0.097 0.254 0.419 0.31 0.174 30.9 19.6 2.1 0.6 -0.1 -1.8 0.4 9.9 18.3 16.3 1.7 27 11 11 4 6.5 7 5.5 1.2
genome 15 112 28 179 80.9 69.4 74 82 13.5 6.4 2.4 -2.16 4.1 0.85 3.7 3.2 3.51 2.3 5.7 -2.4 -5.9 -1.8 9.6 2.5 0.79 16 0.51 1.95 4.91 3.9 4 2.2 4.9 8.8 54 54 15 24 24 2.6 2.15 1.34 2.56 2.93 2.98 0.38 1.76 2.94 2.18 4.6 9.1 12.7 10.5 7.6 2.6 6 -0.9 3.1 1.2 0.1 0.87 0.74 0.71 0.9 0 9.6 5.6 10.7 0.3 0.22 0.7 0.13 0.26 0 0.003 0.172 0.395 0.465 0.01 30.5 19.1 -1.9 0.9 -3.9 2 0.9 15 9.3 16.4 9.3 14 23 2 0 8.2 5.2 4.9 0.7
genome 16 91 34 187 81.2 74.7 91.8 93.8 9.6 8.6 4.1 -4.84 1.1 0.9 2 5.5 2.81 4 0.7 -0.8 2.2 9.1 11.5 0.8 0.65 2 0.45 1.18 2.39 6.9 5.1 5 7.8 10.1 83 43 10 16 62 3 2.58 3 2.42 2.83 2.81 1.73 2.76 2.92 3 2.9 10 11.4 9.8 5.3 0.7 9.2 -2.2 2.7 -1.2 0.14 0.73 0.9 0.9 0.54 7.2 7.3 9.5 5.5 5 0.2 0.14 0.22 0.38 0.58 0.122 0.278 0.382 0.198 0.197 32 18.3 0.4 0.9 3.5 -0.6 -2.9 5.4 19.3 13.7 6.1 24 22 4 12 0 9.6 3 8.9
genome 17 102 21 121 68 68.4 95.8 97 11.6 7.6 5.9 -5 0.9 0.77 4.1 3.5 3.48 -1.1 3.2 -7.8 -1.6 2.1 8.8 0.1 0.9 14.2 0.3 1.67 2.47 6.9 2.4 1.2 2.4 9.3 58 71 28 23 58 2.84 2.83 2.08 2.32 2.53 2.99 1.53 2.84 2.48 1.71 1.5 8 12.4 14 6.8 6.8 7.6 -2.9 2.2 2.8 0.42 0.9 0.86 0.74 0.57 4.8 4.6 6.3 8.3 13.4 0.2 0.29 0.29 0.17 0.42 0.149 0.128 0.158 0.252 0.215 28.5 21.3 0.4 0.5 -1.7 -3.6 -1.4 6.5 21.6 14 0 60 59 16 1 6.6 9.8 12 0
genome 18 109 39 131 68.9 69.1 66.6 91.7 12.5 8 7 -3.8 0 0.88 2 4.1 3.97 4 1.5 -3.6 -3.1 -1 9.8 0.5 0.9 7.9 0.39 1.52 4.17 3.2 3.8 0 7.3 7.9 23 67 19 46 105 1.69 2.57 1.95 2.31 3 3 0.54 2.86 2.99 2.8 2.9 6.3 8.8 5.6 5 7.3 4 1.3 0.3 5 0.44 0.83 0.9 0.63 0.26 2 11.1 0.5 4.2 5.2 0.02 0.01 0.33 0.38 0.48 0.145 0.182 0.544 0.318 0.064 29.6 23.6 -0.8 -1.3 1.9 -2.5 2.3 13.2 22.4 21.7 10.3 10 9 1 12 6.7 9.1 2.5 1.6
genome 19 114 7 163 67.5 72.1 63.7 96.2 15.1 15.8 10.4 -5.34 0 0.52 6.2 4.1 3.46 -2.2 4.9 -6.3 1.2 6 8.5 0 0.26 6.1 0.3 2.7 2.58 2.9 4.1 2 8 6.9 41 45 40 48 84 2.67 2.99 2.53 2.84 2.66 2.95 0.97 1.55 3 2.41 2.3 6.8 14.7 8.9 5.9 6.7 7.7 0.9 0 3.8 0.47 0.69 0.78 0.42 0.19 3.1 10.9 6.3 11.3 4.8 0.16 0.4 0.35 0.33 0.08 0.106 0.423 0.346 0.379 0.018 32 24.3 -3 0.2 -3 -1.9 -2.9 13.5 22.6 16.1 12 18 1 12 7 4.9 6.4 4.7 0.5
genome 20 65 21 105 68.1 69.2 79.4 96.4 11.3 8.7 2.7 -4.22 14.2 0.86 2 2.3 3.23 0.9 3.6 -5.6 -1.4 4.2 13.4 0.8 0.44 6 0.32 2.16 3.29 2.7 2.6 1 3.7 6.3 79 20 17 30 36 2.61 1.78 2.04 0.52 2.78 2.7 1.1 1.86 2.84 2.71 2.1 6.9 8.1 10.8 11.6 3.7 5.1 -0.6 3.8 2.3 0.3 0.53 0.56 0.1 0.52 1.5 7.6 10.4 3.9 5.8 0.11 0.38 0.29 0.54 0.21 0.168 0.25 0.346 0.372 0.188 26.5 20.6 3.3 -1.5 2.7 -1.5 0.7 11.5 24.4 13.4 2.6 13 0 20 6 2.8 6.2 4.8 0.1
genome 21 107 6 123 68.6 66.2 91.4 83.1 6.5 8.7 7.9 -4.78 2.7 0.89 3.9 2.6 3.74 1 3.1 -6.2 3.1 2 11.4 1.9 0.43 7.8 0.27 1.73 1.84 2.3 2.3 4.3 4.4 13 25 119 96 84 119 2.79 2.66 1.25 2.35 2.66 3 2.97 2.94 2.9 2.71 0.7 0.4 0.2 4.8 0 2.2 3.8 -3 2.2 1.3 0.85 0.64 0.9 0.9 0.9 11.5 15 7.7 3.9 3.6 0.04 0.33 0.49 0.11 0.09 0.011 0.35 0.251 0.183 0.012 30.6 12.3 -1.9 -2.5 -1 -1 3.2 4 1 7.7 0.7 38 43 8 11 15 19.8 18.9 19.2
genome 22 130 40 90 50 78 75 94 14 6 4 -4 4 1 4 5 2 -3 0 -3 -3 0 8 3 1 6 0.3 1 1 5 5 5 5 5 22 22 22 22 22 3 3 3 3 3 2 2 2 2 2 8 8 8 8 8 1 1 1 1 1 0 0 0 0 0 6 6 6 6 6 0.3 0.3 0.3 0.3 0.3 0.1 0.1 0.1 0.1 0.1 22 22 -2 -2 -2 -2 -2 10 10 10 10 22 22 22 22 2 2 2 2
genome 23 66 33 86 77.9 68.7 64.6 90.3 13.7 10.4 3.3 -3.24 1.6 0.9 2 2 2.19 0.3 4.1 -5.6 1.8 5.7 14.8 1.8 0.77 5.1 0.37 1.77 3.33 4 4.1 6 6.7 10.7 96 96 115 98 110 2.79 2.82 1.5 2.77 2.57 3 2.75 2.89 2.63 2.89 2.6 2.1 0.7 6.9 0.1 2.4 12 -0.5 -1.1 -1 0.58 0.32 0.9 0.66 0.86 5.2 2.6 1.5 4.2 5.4 0.17 0.41 0.38 0.35 0.2 0.061 0.335 0.371 0.136 0.131 32 17.8 -3.3 -0.1 -3.6 1.7 2.6 2.7 2.9 8.2 2.4 20 10 49 5 15.7 17.5 20 20
// contest, genome
champion normal 0
champion normal+noAxe 1
champion normal+noShed 2
champion normal+noLantern 3
champion normal+oneTrap 4
champion normal+noTorches 5
champion normal+noVisitors 6
champion hard 7
champion hard+noAxe 8
champion hard+noShed 9
champion hard+noLantern 10
champion hard+oneTrap 11
champion hard+noTorches 12
champion hard+noVisitors 13
champion insane 14
champion insane+noAxe 15
champion insane+noShed 16
champion insane+noLantern 17
champion insane+noTorches 18
champion insane+noVisitors 19
champion insane+oneTrap+noVisitors 20
// contest, genome, seed, rules, nights, score, tries
run normal 21 1161 2 5 7323 2000
run normal 21 1948 2 5 7277 2000
run normal 21 827 2 5 7249 2000
run normal 21 870 2 5 7040 2000
run normal 21 801 2 5 7012 2000
run normal+noAxe 1 979 2 5 7579 1000
run normal+noShed 2 502 2 5 7790 1000
run normal+noAxe+noShed 2 262 2 5 8863 300
run normal+noLantern 3 391 2 5 8099 1000
run normal+noAxe+noLantern 3 26 2 5 8143 300
run normal+noShed+noLantern 2 78 2 5 9152 300
run normal+noAxe+noShed+noLantern 2 262 2 5 10454 300
run normal+oneTrap 4 374 2 5 5877 1000
run normal+noAxe+oneTrap 4 71 2 5 6811 300
run normal+noShed+oneTrap 4 250 2 5 5903 300
run normal+noAxe+noShed+oneTrap 4 53 2 5 7201 300
run normal+noLantern+oneTrap 4 102 2 5 6649 300
run normal+noAxe+noLantern+oneTrap 4 71 2 5 7992 300
run normal+noShed+noLantern+oneTrap 4 250 2 5 6905 300
run normal+noAxe+noShed+noLantern+oneTrap 4 53 2 5 8462 300
run normal+noTorches 5 339 2 5 7551 1000
run normal+noAxe+noTorches 1 235 2 5 8395 300
run normal+noShed+noTorches 2 78 2 5 8809 300
run normal+noAxe+noShed+noTorches 2 262 2 5 10057 300
run normal+noLantern+noTorches 3 255 2 5 8710 300
run normal+noAxe+noLantern+noTorches 3 26 2 5 9229 300
run normal+noShed+noLantern+noTorches 2 78 2 5 10391 300
run normal+noAxe+noShed+noLantern+noTorches 2 262 2 5 11889 300
run normal+oneTrap+noTorches 4 102 2 5 6409 300
run normal+noAxe+oneTrap+noTorches 4 71 2 5 7695 300
run normal+noShed+oneTrap+noTorches 4 250 2 5 6654 300
run normal+noAxe+noShed+oneTrap+noTorches 4 53 2 5 8147 300
run normal+noLantern+oneTrap+noTorches 4 102 2 5 7512 300
run normal+noAxe+noLantern+oneTrap+noTorches 4 71 2 5 9056 300
run normal+noShed+noLantern+oneTrap+noTorches 4 250 2 5 7805 300
run normal+noAxe+noShed+noLantern+oneTrap+noTorches 4 53 2 5 9596 300
run normal+noVisitors 6 744 2 5 5224 1000
run normal+noShed+noVisitors 6 33 2 5 6292 300
run normal+oneTrap+noVisitors 6 61 2 5 4888 300
run normal+noShed+oneTrap+noVisitors 6 192 2 5 5398 300
run normal+noTorches+noVisitors 6 60 2 5 5928 300
run normal+noShed+noTorches+noVisitors 6 33 2 5 7162 300
run normal+oneTrap+noTorches+noVisitors 6 61 2 5 5545 300
run normal+noShed+oneTrap+noTorches+noVisitors 6 192 2 5 6132 300
run hard 21 801 2 5 5972 2000
run hard 21 805 2 5 5966 2000
run hard 21 1253 2 5 5916 2000
run hard 21 1231 2 5 5902 2000
run hard 21 1654 2 5 5899 2000
run hard+noAxe 8 696 2 5 6127 1000
run hard+noShed 9 320 2 5 6407 1000
run hard+noAxe+noShed 9 146 2 5 7416 300
run hard+noLantern 10 815 2 5 6277 1000
run hard+noAxe+noLantern 10 4 2 5 6892 300
run hard+noShed+noLantern 9 257 2 5 7308 300
run hard+noAxe+noShed+noLantern 9 146 2 5 8719 300
run hard+oneTrap 11 822 2 5 4776 1000
run hard+noAxe+oneTrap 11 38 2 5 5369 300
run hard+noShed+oneTrap 11 169 2 5 4977 300
run hard+noAxe+noShed+oneTrap 11 103 2 5 5778 300
run hard+noLantern+oneTrap 11 93 2 5 5310 300
run hard+noAxe+noLantern+oneTrap 11 38 2 5 6265 300
run hard+noShed+noLantern+oneTrap 11 169 2 5 5792 300
run hard+noAxe+noShed+noLantern+oneTrap 11 103 2 5 6753 300
run hard+noTorches 12 31 2 5 6544 1000
run hard+noAxe+noTorches 8 153 2 5 6882 300
run hard+noShed+noTorches 9 257 2 5 7042 300
run hard+noAxe+noShed+noTorches 9 146 2 5 8395 300
run hard+noLantern+noTorches 10 82 2 5 7080 300
run hard+noAxe+noLantern+noTorches 10 4 2 5 7792 300
run hard+noShed+noLantern+noTorches 9 257 2 5 8269 300
run hard+noAxe+noShed+noLantern+noTorches 9 146 2 5 9893 300
run hard+oneTrap+noTorches 11 93 2 5 5125 300
run hard+noAxe+oneTrap+noTorches 11 38 2 5 6040 300
run hard+noShed+oneTrap+noTorches 11 169 2 5 5588 300
run hard+noAxe+noShed+oneTrap+noTorches 11 103 2 5 6510 300
run hard+noLantern+oneTrap+noTorches 11 93 2 5 5972 300
run hard+noAxe+noLantern+oneTrap+noTorches 11 38 2 5 7067 300
run hard+noShed+noLantern+oneTrap+noTorches 11 169 2 5 6525 300
run hard+noAxe+noShed+noLantern+oneTrap+noTorches 11 103 2 5 7632 300
run hard+noVisitors 13 491 2 5 4533 1000
run hard+noShed+noVisitors 13 131 2 5 5614 300
run hard+oneTrap+noVisitors 22 24 2 5 3713 30
run hard+noShed+oneTrap+noVisitors 13 265 2 5 4645 300
run hard+noTorches+noVisitors 13 131 2 5 5024 300
run hard+noShed+noTorches+noVisitors 13 131 2 5 6382 300
run hard+oneTrap+noTorches+noVisitors 22 24 2 5 4194 30
run hard+noShed+oneTrap+noTorches+noVisitors 13 265 2 5 5267 300
run insane 23 689 2 5 5233 2000
run insane 23 383 2 5 5196 2000
run insane 23 1404 2 5 5196 2000
run insane 23 1600 2 5 5171 2000
run insane 23 1941 2 5 5128 2000
run insane+noAxe 15 780 2 5 5552 1000
run insane+noShed 16 229 2 5 5493 1000
run insane+noAxe+noShed 16 98 2 5 6478 300
run insane+noLantern 17 569 2 5 5611 1000
run insane+noAxe+noLantern 17 88 2 5 6421 300
run insane+noShed+noLantern 16 229 2 5 6412 300
run insane+noAxe+noShed+noLantern 16 98 2 5 7594 300
run insane+oneTrap 14 336 2 5 4190 1000
run insane+noAxe+oneTrap 15 217 2 5 5345 300
run insane+noShed+oneTrap 16 82 2 5 4518 300
run insane+noAxe+noShed+oneTrap 16 51 2 5 5590 300
run insane+noLantern+oneTrap 17 170 2 5 5155 300
run insane+noAxe+noLantern+oneTrap 17 21 2 5 5904 300
run insane+noShed+noLantern+oneTrap 16 82 2 5 5242 300
run insane+noAxe+noShed+noLantern+oneTrap 16 51 2 5 6529 300
run insane+noTorches 18 622 2 5 5389 1000
run insane+noAxe+noTorches 15 263 2 5 6141 300
run insane+noShed+noTorches 16 229 2 5 6181 300
run insane+noAxe+noShed+noTorches 16 98 2 5 7315 300
run insane+noLantern+noTorches 17 48 2 5 5871 300
run insane+noAxe+noLantern+noTorches 17 88 2 5 7248 300
run insane+noShed+noLantern+noTorches 16 229 2 5 7238 300
run insane+noAxe+noShed+noLantern+noTorches 16 98 2 5 8597 300
run insane+oneTrap+noTorches 18 167 2 5 4648 300
run insane+noAxe+oneTrap+noTorches 15 217 2 5 6011 300
run insane+noShed+oneTrap+noTorches 16 82 2 5 5062 300
run insane+noAxe+noShed+oneTrap+noTorches 16 51 2 5 6294 300
run insane+noLantern+oneTrap+noTorches 17 170 2 5 5792 300
run insane+noAxe+noLantern+oneTrap+noTorches 17 21 2 5 6654 300
run insane+noShed+noLantern+oneTrap+noTorches 16 82 2 5 5894 300
run insane+noAxe+noShed+noLantern+oneTrap+noTorches 16 51 2 5 7373 300
run insane+noVisitors 19 550 2 5 3542 1000
run insane+noShed+noVisitors 19 113 2 5 4327 300
run insane+oneTrap+noVisitors 20 629 2 5 3519 2400
run insane+noShed+oneTrap+noVisitors 22 360 2 5 4087 500
run insane+noTorches+noVisitors 19 113 2 5 3884 300
run insane+noShed+noTorches+noVisitors 19 113 2 5 4899 300
run insane+oneTrap+noTorches+noVisitors 19 206 2 5 3847 300
run insane+noShed+oneTrap+noTorches+noVisitors 22 360 2 5 4625 500
)"
