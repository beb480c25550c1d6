# A square net of 4 mm nylon at a 100 mm mesh, 1 % short, with its border fixed and 200 N on its middle knot.
set side $env(SIDE)
set spacing 0.1
set stiffness 16000.0
set massPerLength 0.01
set shortness 0.99
set middle [expr {$side * $side / 2}]

model basic -ndm 3 -ndf 3
# OpenSees counts strain from the length as built.
uniaxialMaterial Elastic 2 [expr {$stiffness / $shortness}] 0 1e-6
uniaxialMaterial InitStrainMaterial 1 2 [expr {1 - $shortness}]
timeSeries Linear 1
set threads 0
set free {}
for {set row 0} {$row < $side} {incr row} {
    for {set column 0} {$column < $side} {incr column} {
        set knot [expr {$row * $side + $column}]
        node $knot [expr {$column * $spacing}] 0 [expr {$row * $spacing}]
        if {$row == 0 || $column == 0 || $row == $side - 1 || $column == $side - 1} {
            fix $knot 1 1 1
        } else {
            lappend free $knot
        }
        if {$column > 0} { element corotTruss [incr threads] [expr {$knot - 1}] $knot 1 1 }
        if {$row > 0} { element corotTruss [incr threads] [expr {$knot - $side}] $knot 1 1 }
        if {$knot == $middle} { set beside $threads }
    }
}
set weight [expr {9.81 * 2 * $spacing * $shortness * $massPerLength}]
pattern Plain 1 1 {
    foreach knot $free { load $knot 0 [expr {-$weight - ($knot == $middle ? 200 : 0)}] 0 }
}

# The fastest of its solvers and orderings on this net.
constraints Plain
numberer AMD
system UmfPack
test NormUnbalance 1e-4 50
algorithm Newton
integrator LoadControl 1
analysis Static
if {[analyze 1] == 0} {
    puts "lowest [format %.10g [nodeDisp $middle 2]] tension [eleResponse $beside axialForce]"
}
