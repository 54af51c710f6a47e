# Godot 3. Writes the pose of every node in the group "carrysim" at each physics step, for `carrysim analyze`.
# Add it to a scene or as an autoload. It records each node's origin, under the node's name. If the scenario has
# another name or origin, as for a character whose origin is its middle, say so there under `recorded`.
extends Node

# Starting the game with --recording=FILE overrides this.
export(String) var path = "user://recording.csv"

# Turn this on if the game calls set_meta("carriers", [player_node]) on a body while it is held, and
# set_meta("carriers", []) after. It may also call set_meta("hold_point", point) on the player.
export(bool) var records_carriers = false

var _file := File.new()
var _time := 0.0


func _ready() -> void:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--recording="):
			path = argument.trim_prefix("--recording=")
	if _file.open(path, File.WRITE) != OK:
		push_error("Cannot write " + path)
		set_physics_process(false)
		return
	print("Recording to ", _file.get_path_absolute())
	_file.store_line("# axes: right-handed")
	_file.store_line("time,body,x,y,z,qx,qy,qz,qw" + (",carriers,hold_x,hold_y,hold_z" if records_carriers else ""))
	_file.close()


func _physics_process(delta: float) -> void:
	if delta == 0.0:
		return
	# Godot 3.2 has no flush(), and a game that is stopped or crashes must not lose its last rows.
	if _file.open(path, File.READ_WRITE) != OK:
		push_error("Cannot write " + path)
		return
	_file.seek_end()
	for node in get_tree().get_nodes_in_group("carrysim"):
		_file.store_csv_line(_row_of(node))
	_file.close()
	# Engine.time_scale changes delta, so the time is a sum.
	_time += delta


func _row_of(node: Spatial) -> PoolStringArray:
	var p := node.global_transform.origin
	var q := node.global_transform.basis.get_rotation_quat()
	var row := PoolStringArray(["%.6f" % _time, node.name])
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
	return row
