# recorder.gd for Godot 4. The tests cover only Godot 3, so look over your first recording with `carrysim view`.
extends Node

## Starting the game with `-- --recording=FILE` overrides this.
@export var path := "user://recording.csv"

## Turn this on if the game calls set_meta("carriers", [player_node]) on a body while it is held, and
## set_meta("carriers", []) after. It may also call set_meta("hold_point", point) on the player.
@export var records_carriers := false

var _file: FileAccess
var _time := 0.0


func _ready() -> void:
	for argument in OS.get_cmdline_args() + OS.get_cmdline_user_args():
		if argument.begins_with("--recording="):
			path = argument.trim_prefix("--recording=")
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		push_error("Cannot write " + path)
		set_physics_process(false)
		return
	print("Recording to ", _file.get_path_absolute())
	_file.store_line("# axes: right-handed")
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw" + (",carriers,hold_x,hold_y,hold_z" if records_carriers else ""))


func _physics_process(delta: float) -> void:
	if delta == 0.0:
		return
	for node in get_tree().get_nodes_in_group("carrysim"):
		_file.store_csv_line(_row_of(node))
	# A game that is stopped or crashes must not lose its last rows.
	_file.flush()
	# Engine.time_scale changes delta, so the time is a sum.
	_time += delta


func _row_of(node: Node3D) -> PackedStringArray:
	var p := node.global_position
	var q := node.global_transform.basis.get_rotation_quaternion()
	var row := PackedStringArray(["%.6f" % _time, String(node.name)])
	for value in [p.x, p.y, p.z, q.x, q.y, q.z, q.w]:
		row.append("%.6f" % value)
	if not records_carriers:
		return row
	var names := PackedStringArray()
	for carrier in node.get_meta("carriers", []):
		names.append(String(carrier.name))
	row.append("+".join(names))
	for axis in 3:
		row.append("%.6f" % node.get_meta("hold_point")[axis] if node.has_meta("hold_point") else "")
	return row
