# Carries a crate toward a point behind a wall, lets go after two seconds, and quits after three.
# It sets the crate's velocity, or with --teleport its position, which is the classic mistake.
extends Spatial

var _time := 0.0

onready var _crate: RigidBody = $Crate
onready var _teleports := "--teleport" in OS.get_cmdline_args()


func _physics_process(delta: float) -> void:
	_time += delta
	var hold_point := Vector3(0, 1.5, -4.0 * min(_time, 1.0))
	if _time > 3.0:
		get_tree().quit()
	elif _time < 2.0 and _teleports:
		_crate.global_transform.origin = hold_point
		_crate.linear_velocity = Vector3.ZERO
	elif _time < 2.0:
		var pull := (hold_point - _crate.global_transform.origin) * 10.0
		_crate.linear_velocity = pull.normalized() * min(pull.length(), 3.0)
