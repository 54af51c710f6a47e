# Carries a crate toward a point behind a wall, lets go after two seconds, and quits after three.
# It sets the crate's velocity, or with --teleport its position, which is the classic mistake.
# With --slow-motion the middle second runs at half speed. With --crash the game is killed at the end.
# With --camera a camera pans in each drawn frame, while the crate moves only in physics steps.
extends Spatial

var _time := 0.0

onready var _crate: RigidBody = $Crate
onready var _player: KinematicBody = $Player
onready var _camera: Camera = $Player/Camera
onready var _flags := OS.get_cmdline_args()


func _ready() -> void:
	if "--camera" in _flags:
		_player.set_meta("camera", _camera)


func _process(delta: float) -> void:
	_camera.rotate_y(0.2 * delta)


func _physics_process(delta: float) -> void:
	_time += delta
	var is_held := _time < 2.0
	var hold_point := Vector3(0, 1.5, -4.0 * min(_time, 1.0))
	_crate.set_meta("carriers", [_player] if is_held else [])
	_player.set_meta("hold_point", hold_point)
	Engine.time_scale = 0.5 if "--slow-motion" in _flags and _time > 1.0 and is_held else 1.0
	if _time > 3.0 and "--crash" in _flags:
		OS.kill(OS.get_process_id())
	elif _time > 3.0:
		get_tree().quit()
	elif is_held and "--teleport" in _flags:
		_crate.global_transform.origin = hold_point
		_crate.linear_velocity = Vector3.ZERO
	elif is_held:
		var pull := (hold_point - _crate.global_transform.origin) * 10.0
		_crate.linear_velocity = pull.normalized() * min(pull.length(), 3.0)
