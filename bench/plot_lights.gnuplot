# Draws docs/images/lights.png from the table in docs/performance.md. From the root: gnuplot bench/plot_lights.gnuplot
set terminal pngcairo size 720,400 font "sans,11"
set output "docs/images/lights.png"
set datafile separator "|"
set logscale xy
set grid
set key top left
set xlabel "lights with a range"
set ylabel "nanoseconds a point, at 1080p"
table = "< grep -E '^\\| [0-9]+ \\|' docs/performance.md"
plot table using 2:3 with linespoints linewidth 2 pointtype 7 title "in one area", \
     table using 2:4 with linespoints linewidth 2 pointtype 5 title "the area grows with them"
