# Godot 3. Writes the pose of every node in the group "carrysim" at each physics step, for `carrysim analyze`.
# Add it to a scene or as an autoload. It records each node's origin, under the node's name. If the scenario has
# another name or origin, as for a character whose origin is its middle, say so there under `recorded`.
extends Node

# Starting the game with --recording=FILE overrides this.
export(String) var path = "user://recording.csv"

# Turn this on if the game calls set_meta("carriers", [player_node]) on a body while it is held, and
# set_meta("carriers", []) after. It may also call set_meta("hold_point", point) on the player.
# With set_meta("camera", camera_node) on a player, each drawn frame is recorded too, for `view_jitter`.
export(bool) var records_carriers = false

var _file := File.new()
var _time := 0.0
var _frame_time := 0.0


func _ready() -> void:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--recording="):
			path = argument.trim_prefix("--recording=")
	if _file.open(path, File.WRITE) != OK:
		push_error("Cannot write " + path)
		set_physics_process(false)
		set_process(false)
		return
	print("Recording to ", _file.get_path_absolute())
	_file.store_line("# axes: right-handed")
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw" + (",carriers,hold_x,hold_y,hold_z,drawn" if records_carriers else ""))
	_file.close()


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


func _drawn(node: Spatial) -> Transform:
	if node.has_method("get_global_transform_interpolated"):
		return node.call("get_global_transform_interpolated")
	return node.global_transform


func _write(rows: Array) -> void:
	# Godot 3.2 has no flush(), and a game that is stopped or crashes must not lose its last rows.
	if _file.open(path, File.READ_WRITE) != OK:
		push_error("Cannot write " + path)
		return
	_file.seek_end()
	for row in rows:
		_file.store_csv_line(row)
	_file.close()


func _row_of(node: Spatial, time: float, pose: Transform, is_drawn: bool) -> PoolStringArray:
	var p := pose.origin
	var q := pose.basis.get_rotation_quat()
	var row := PoolStringArray(["%.6f" % time, node.name])
	for value in [p.x, p.y, p.z, q.x, q.y, q.z, q.w]:
		row.append("%.6f" % value)
	if not records_carriers:
		return row
	var names := PoolStringArray()
	for carrier in node.get_meta("carriers") if node.has_meta("carriers") else []:
		names.append(carrier.name)
	row.append(names.join("+"))
	for axis in 3:
		row.append("%.6f" % node.get_meta("hold_point")[axis] if node.has_meta("hold_point") else "")
	row.append("true" if is_drawn else "")
	return row
