# recorder.gd for Godot 4. The tests cover only Godot 3, so look over your first recording with `carrysim view`.
extends Node

## Starting the game with `-- --recording=FILE` overrides this.
@export var path := "user://recording.csv"

## Turn this on if the game calls set_meta("carriers", [player_node]) on a body while it is held, and
## set_meta("carriers", []) after. It may also call set_meta("hold_point", point) on the player.
## With set_meta("camera", camera_node) on a player, each drawn frame is recorded too, for `view_jitter`.
@export var records_carriers := false

var _file: FileAccess
var _time := 0.0
var _frame_time := 0.0


func _ready() -> void:
	for argument in OS.get_cmdline_args() + OS.get_cmdline_user_args():
		if argument.begins_with("--recording="):
			path = argument.trim_prefix("--recording=")
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		push_error("Cannot write " + path)
		set_physics_process(false)
		set_process(false)
		return
	print("Recording to ", _file.get_path_absolute())
	_file.store_line("# axes: right-handed")
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw" + (",carriers,hold_x,hold_y,hold_z,drawn" if records_carriers else ""))


func _physics_process(delta: float) -> void:
	if delta == 0.0:
		return
	var rows := []
	for node in get_tree().get_nodes_in_group("carrysim"):
		rows.append(_row_of(node, _time, node.global_transform, false))
	_write(rows)
	# Engine.time_scale changes delta, so the time is a sum.
	_time += delta


func _process(delta: float) -> void:
	if records_carriers and delta > 0.0:
		_frame_time += delta
		# By then every other node has moved for this frame.
		call_deferred("_record_frame")


func _record_frame() -> void:
	var rows := []
	var has_camera := false
	for node in get_tree().get_nodes_in_group("carrysim"):
		if node.has_meta("camera"):
			has_camera = true
			rows.append(_row_of(node, _frame_time, _drawn(node.get_meta("camera")), true))
		elif node.has_meta("carriers") and node.get_meta("carriers").size() > 0:
			rows.append(_row_of(node, _frame_time, _drawn(node), true))
	if has_camera:
		_write(rows)


func _drawn(node: Node3D) -> Transform3D:
	if node.has_method("get_global_transform_interpolated"):
		return node.call("get_global_transform_interpolated")
	return node.global_transform


func _write(rows: Array) -> void:
	for row in rows:
		_file.store_csv_line(row)
	# A game that is stopped or crashes must not lose its last rows.
	_file.flush()


func _row_of(node: Node3D, time: float, pose: Transform3D, is_drawn: bool) -> PackedStringArray:
	var p := pose.origin
	var q := pose.basis.get_rotation_quaternion()
	var row := PackedStringArray(["%.6f" % time, String(node.name)])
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
	row.append("true" if is_drawn else "")
	return row
