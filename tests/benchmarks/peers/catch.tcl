# A square net of 4 mm nylon at a 100 mm mesh, with its border fixed and 100 kg on its middle knot at 6 m/s.
set side $env(SIDE)
set spacing 0.1
set stiffness 16000.0
set massPerLength 0.01
set carried 100.0
set middle [expr {$side * $side / 2}]

model basic -ndm 3 -ndf 3
uniaxialMaterial Elastic 1 $stiffness 0 1e-6
timeSeries Constant 1
set threads 0
set weights {}
for {set row 0} {$row < $side} {incr row} {
    for {set column 0} {$column < $side} {incr column} {
        set knot [expr {$row * $side + $column}]
        set mass [expr {2 * $spacing * $massPerLength + ($knot == $middle ? $carried : 0)}]
        node $knot [expr {$column * $spacing}] 0 [expr {$row * $spacing}] -mass $mass $mass $mass
        if {$row == 0 || $column == 0 || $row == $side - 1 || $column == $side - 1} {
            fix $knot 1 1 1
        } else {
            lappend weights $knot [expr {-9.81 * $mass}]
        }
        if {$column > 0} { element corotTruss [incr threads] [expr {$knot - 1}] $knot 1 1 }
        if {$row > 0} { element corotTruss [incr threads] [expr {$knot - $side}] $knot 1 1 }
        if {$knot == $middle} { set beside $threads }
    }
}
pattern Plain 1 1 {
    foreach {knot weight} $weights { load $knot 0 $weight 0 }
}
setNodeVel $middle 2 -6 -commit

constraints Plain
numberer Plain
system Diagonal
algorithm Linear -factorOnce
integrator ExplicitDifference
analysis Transient

set dt [expr {0.85 * $spacing / sqrt($stiffness / $massPerLength)}]
set deepest 0
set tension 0
for {set time 0} {$time < 0.3} {set time [expr {$time + $dt}]} {
    analyze 1 $dt
    set deepest [expr {min($deepest, [nodeDisp $middle 2])}]
    set tension [expr {max($tension, [eleResponse $beside axialForce])}]
}
puts "deepest $deepest tension $tension"
